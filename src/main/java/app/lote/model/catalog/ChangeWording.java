package app.lote.model.catalog;

import app.lote.text.Texts;
import java.util.Optional;
import java.util.StringJoiner;

/** What a row changed, in one line of the user's language, such as "Price 9.90 → 11.50 (+16.2%) · Stock 3 → 8". */
public record ChangeWording(RowChange change, Texts texts) {
    private static final int LONGEST_VALUE = 50;

    /** A new product shows its values, and a deleted one those that it had. */
    public String line() {
        Product before = change.before();
        Product after = change.after();
        StringJoiner parts = new StringJoiner(" · ");
        Optional<PriceMove> move = change.priceMove();
        move.ifPresent(moved -> parts.add(texts.get(Field.PRICE.label()) + " " + texts.get(moved.message())));
        for (Field field : change.changedFields()) {
            if (field != Field.PRICE || move.isEmpty()) {
                parts.add(part(
                        texts.get(field.label()),
                        before == null ? "" : new ProductWording(before, texts).of(field),
                        new ProductWording(after, texts).of(field)));
            }
        }
        if (before != null && !change.deleted()) {
            change.changedExtras()
                    .forEach(header -> parts.add(part(
                            header,
                            before.extra().getOrDefault(header, ""),
                            after.extra().getOrDefault(header, ""))));
            if (change.locked() != null) {
                parts.add(texts.get(change.locked() ? "core.change.locked" : "core.change.unlocked"));
            }
        }
        return parts.toString();
    }

    private String part(String name, String from, String to) {
        if (change.before() == null || change.deleted()) {
            return name + " " + brief(from + to);
        }
        return name + " " + brief(from) + " → " + brief(to);
    }

    private String brief(String value) {
        if (value.isEmpty()) {
            return texts.get("core.change.blank");
        }
        return value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE - 1) + "…" : value;
    }
}
