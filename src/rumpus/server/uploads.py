"""A form that comes with a file."""

from dataclasses import dataclass

from fastapi import Request
from starlette.datastructures import UploadFile

from rumpus.core.errors import BadInput


@dataclass(frozen=True)
class Upload:
    fields: dict[str, str]
    file_name: str
    data: bytes | None
    """At most one byte past the limit, or None if no file was chosen."""

    def required_data(self) -> bytes:
        if self.data is None:
            raise BadInput("Choose a file first.")
        return self.data


async def upload_in(request: Request, field: str, limit: int) -> Upload:
    # A field may carry a file that was sent earlier, in base 64.
    async with request.form(max_files=1, max_fields=30, max_part_size=2 * limit) as form:
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
        file = form.get(field)
        if not isinstance(file, UploadFile) or not file.filename:
            return Upload(fields, "", None)
        return Upload(fields, file.filename, await file.read(limit + 1))
