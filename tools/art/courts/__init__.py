"""The jacks, queens and kings. Heads are drawn facing left, with the origin on the cheek."""
