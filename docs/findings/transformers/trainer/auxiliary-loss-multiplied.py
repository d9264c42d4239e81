# torchrun --nproc-per-node 2 auxiliary-loss-multiplied.py
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
heads = {"num_attention_heads": 2, "num_key_value_heads": 2}
config = hf.MixtralConfig(**sizes, **heads, output_router_logits=True, router_aux_loss_coef=1.0)
model = hf.MixtralForCausalLM(config)
arguments = hf.TrainingArguments(
    use_cpu=True,
    ddp_backend="gloo",
    save_strategy="no",
    max_steps=1,
    per_device_train_batch_size=1,
    gradient_accumulation_steps=2,
)

# All four microbatches are equal, so the balancing loss of each is that of the whole batch.
tokens = torch.randint(32, (1, 8)).repeat(4, 1)
expected = model(tokens, labels=tokens).loss.item()
rows = [{"input_ids": row, "labels": row} for row in tokens]
loss = hf.Trainer(model, arguments, train_dataset=rows).train().training_loss
assert abs(loss - expected) < 1e-3, (loss, expected)  # the balancing loss counts four times
