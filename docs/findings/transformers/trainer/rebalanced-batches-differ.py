# torchrun --nproc-per-node 2 rebalanced-batches-differ.py
import accelerate
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
single = hf.LlamaForCausalLM(hf.LlamaConfig(**sizes, num_attention_heads=2))
plan = hf.distributed.DistributedConfig(tp_size=2)
parallel = type(single).from_pretrained(
    None, config=single.config, state_dict=single.state_dict(), distributed_config=plan, use_kernels=False
)
arguments = hf.TrainingArguments(
    use_cpu=True, ddp_backend="gloo", save_strategy="no", train_sampling_strategy="batch_rebalance"
)
# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState().distributed_type = accelerate.DistributedType.MULTI_GPU

tokens = torch.randint(32, (16, 8))
rows = [{"input_ids": row, "labels": row} for row in tokens]
batch = next(iter(hf.Trainer(parallel, arguments, train_dataset=rows).get_train_dataloader()))
batches = [None, None]
torch.distributed.all_gather_object(batches, batch["input_ids"].tolist())
assert batches[0] == batches[1]  # the two halves of one model get different rows
