from tests.features.classroom.school import school

__all__ = ["school"]
