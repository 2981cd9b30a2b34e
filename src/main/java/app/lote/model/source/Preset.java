package app.lote.model.source;

import app.lote.text.Message;

/** A shop system that Lote knows, so that the user gives only an address and a key. */
public record Preset(
        String key, String title, Message addressHint, Message keyHint, boolean needsAddress, boolean needsSecret) {}
