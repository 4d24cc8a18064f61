"""The parts that screens are built from: menus, lists, dialogs and text fields."""
