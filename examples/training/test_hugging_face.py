"""A Llama that transformers loads anew with its own tensor-parallel plan."""

import pytest
import torch

pytest.importorskip("accelerate")
transformers = pytest.importorskip("transformers", minversion="5.27")


@pytest.mark.mpi(min_size=4)
def test_llama_with_its_own_plan(spmd):
    spmd.init_process_group()
    torch.manual_seed(0)
    batches = torch.randint(128, (3, 4, 16)).to(spmd.device)
    config = transformers.LlamaConfig(
        vocab_size=128, hidden_size=64, intermediate_size=96, num_hidden_layers=2, num_attention_heads=4
    )
    model = transformers.LlamaForCausalLM(config).to(spmd.device)

    def train(model):
        optimizer, losses = torch.optim.AdamW(model.train().parameters(), lr=1e-3, foreach=False), []
        for tokens in batches:
            loss = model(input_ids=tokens, labels=tokens).loss
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            losses.append(loss.item())
        return losses

    def parallel(model):
        distributed = transformers.distributed.DistributedConfig(tp_size=spmd.size)
        return train(
            transformers.LlamaForCausalLM.from_pretrained(
                None,
                config=model.config,
                state_dict=model.state_dict(),
                distributed_config=distributed,
                use_kernels=False,
            )
        )

    spmd.validate_training(model, train, parallel)
