"""What the screens share: buttons, fields, dialogs, type and keys."""
