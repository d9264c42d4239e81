# torchrun --nproc-per-node 2 local-token-count-divided.py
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
    use_cpu=True, ddp_backend="gloo", save_strategy="no", max_steps=1, average_tokens_across_devices=False
)
# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState().distributed_type = accelerate.DistributedType.MULTI_GPU

tokens = torch.randint(32, (8, 8))
expected = single(tokens, labels=tokens).loss.item()
rows = [{"input_ids": row, "labels": row} for row in tokens]
loss = hf.Trainer(parallel, arguments, train_dataset=rows).train().training_loss
assert abs(loss - expected) < 1e-3, (loss, expected)  # it is twice as large, and so are the gradients
