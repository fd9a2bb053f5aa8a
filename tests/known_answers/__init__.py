"""Observables whose distributions are known without netres, and the verdict on a sampled one."""
