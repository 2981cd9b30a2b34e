package app.lote.model.supplier;

import app.lote.text.Message;

/** Something about a supplier that needs a look, although no job has failed. */
public record SupplierWarning(Supplier supplier, Subject subject, Message message) {
    /** What it is about. */
    public sealed interface Subject {}

    /** A list that cannot be queued, has not changed for unusually long, or has doubtful mail with no room in the queue. */
    public record OfList(SupplierList list) implements Subject {}

    /**
     * An exchange rate that no longer follows its bank.
     *
     * @param jumped whether the bank has a newer one, which has moved too far to be taken without the owner
     */
    public record Rate(String currency, boolean jumped) implements Subject {}

    /** Tells it from any other, and stays the same while it lasts. */
    public String key() {
        return subject instanceof Rate rate
                ? "rate " + supplier.id() + " " + rate.currency() + " " + message.code()
                : "link " + supplier.id() + " " + message.code();
    }

    public Message title() {
        return Message.of(subject instanceof Rate ? "rate.warning" : "desktop.alert.link");
    }
}
