from tests.saves.conftest import mill, saves

__all__ = ["mill", "saves"]
