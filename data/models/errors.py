"""How storage fails."""


class StorageError(Exception):
    """The disk is full, or the file locked. Nothing was changed."""


class UnreadableGameError(Exception):
    """A stored game makes no sense. Its rows are left as they are."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"game {table_id} cannot be read")
        self.table_id = table_id
