"""The error that stands for exit code 3."""


class ContractError(Exception):
    """Input that cannot be run or scored. `path` leads to the offending value, where there is one."""

    def __init__(self, message: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.path = path
