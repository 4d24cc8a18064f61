"""The music and effects of the Cheese Moon pack, in the manner of an old sound chip."""
