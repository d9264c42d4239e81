# torchrun --nproc-per-node 2 skipped-adapter-never-reduced.py
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
single = hf.LlamaForCausalLM(hf.LlamaConfig(**sizes, num_attention_heads=2))
plan = hf.distributed.DistributedConfig(fsdp_size=2)
parallel = type(single).from_pretrained(
    None, config=single.config, state_dict=single.state_dict(), distributed_config=plan, use_kernels=False
)

# An adapter that is added after loading. Like one for images, only some microbatches use it.
parallel.adapter, uses = torch.nn.Parameter(torch.zeros(32)), iter([True, False])
parallel.model.norm.register_forward_hook(lambda _, __, x: x + parallel.adapter if next(uses) else x)

arguments = hf.TrainingArguments(
    use_cpu=True,
    ddp_backend="gloo",
    save_strategy="no",
    max_steps=1,
    per_device_train_batch_size=1,
    gradient_accumulation_steps=2,
    max_grad_norm=0,
)
tokens = torch.randint(32, (4, 8))
rows = [{"input_ids": row, "labels": row} for row in tokens]
hf.Trainer(parallel, arguments, train_dataset=rows).train()
adapters = [None, None]
torch.distributed.all_gather_object(adapters, parallel.adapter.tolist())
assert adapters[0] == adapters[1]  # each rank has stepped by its own gradient
