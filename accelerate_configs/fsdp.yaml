# One machine, with the weights, gradients and optimiser state sharded among its GPUs.
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
num_processes: 8
mixed_precision: bf16
fsdp_config:
  fsdp_version: 2
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  fsdp_reshard_after_forward: true
  fsdp_state_dict_type: FULL_STATE_DICT
  # metaicl itself reads the weights in the first process alone.
  fsdp_cpu_ram_efficient_loading: false
