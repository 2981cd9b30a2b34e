package app.lote.model.change;

/**
 * A change that Lote will not make by itself. It waits until it is accepted, dismissed or overtaken by newer data.
 *
 * @param id that of the problem which says why it is held
 */
public record HeldChange(long id, RowPlace place, long entity, FieldKey field, Value value) {}
