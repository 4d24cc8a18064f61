"""Keys, sticks and buttons in; menu presses and players' commands out."""
