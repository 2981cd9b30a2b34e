package app.lote.model.origin;

import app.lote.support.AttachedKind;

/**
 * A file in a message, as the message's structure describes it.
 *
 * @param index its place among the message's files
 * @param size about how many bytes it has
 */
public record Attachment(int index, String name, AttachedKind kind, long size) {}
