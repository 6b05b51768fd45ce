"""For teachers: a file to hand out, a class's marks, and each student's likely mistakes."""
