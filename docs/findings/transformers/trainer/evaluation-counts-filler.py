# torchrun --nproc-per-node 2 evaluation-counts-filler.py
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
single = hf.LlamaForCausalLM(hf.LlamaConfig(**sizes, num_attention_heads=2))
arguments = hf.TrainingArguments(
    use_cpu=True, ddp_backend="gloo", save_strategy="no", per_device_eval_batch_size=2
)

tokens = torch.randint(32, (3, 8))
expected = single(tokens, labels=tokens).loss.item()
rows = [{"input_ids": row, "labels": row} for row in tokens]
loss = hf.Trainer(single, arguments).evaluate(rows)["eval_loss"]
assert abs(loss - expected) < 1e-4, (loss, expected)  # the first row fills the last batch, and counts again
