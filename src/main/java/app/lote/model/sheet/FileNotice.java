package app.lote.model.sheet;

import app.lote.text.Message;

/** Something to say once about a file. It becomes a warning on the first product at or after that row. */
public record FileNotice(int part, int row, Message message) {}
