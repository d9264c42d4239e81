# torchrun --nproc-per-node 2 label-smoothing-never-shifts.py
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
single = hf.LlamaForCausalLM(hf.LlamaConfig(**sizes, num_attention_heads=2))
plan = hf.distributed.DistributedConfig(fsdp_size=2)
parallel = type(single).from_pretrained(
    None, config=single.config, state_dict=single.state_dict(), distributed_config=plan, use_kernels=False
)
arguments = hf.TrainingArguments(
    use_cpu=True, ddp_backend="gloo", save_strategy="no", label_smoothing_factor=1e-6
)

tokens = torch.randint(32, (1, 8))
loss = hf.Trainer(parallel, arguments).compute_loss(parallel, {"input_ids": tokens, "labels": tokens})
expected = single(tokens, labels=tokens).loss
torch.testing.assert_close(loss, expected)  # it is the loss of predicting each token from itself
