"""The font, cards, felts and icons, made from the files in `assets` when first asked for."""
