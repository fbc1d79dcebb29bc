from django.contrib.auth.hashers import Argon2PasswordHasher


class SmallArgon2PasswordHasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB. Django's default takes 100 MiB a hash, and ten friends may sign in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
