package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.sheet.layout.Spellings.Word;
import app.lote.sheet.value.TermWords;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a header of a supplier's list says its column may be, by the lists in {@code terms.properties}. */
public final class TermHeaders {
    private static final Pattern PER_HUNDRED = Pattern.compile("(?i)(?:/|\\b(?:per|por|je|pro|par|x)) ?1[.,]?000?\\b");

    private TermHeaders() {}

    /** The term that a header names, if any. Where it has words of several, the narrower term wins. */
    public static @Nullable ListTerm termOf(String header) {
        for (ListTerm term : ListTerm.ALL) {
            if (TermWords.named(term.key() + ".header").has(header)) {
                return term;
            }
        }
        for (ListTerm term : List.of(
                ListTerm.MIN_PRICE, ListTerm.RRP, ListTerm.MIN_QTY, ListTerm.DISCOUNT, ListTerm.TAX, ListTerm.PACK)) {
            if (TermWords.named(term.key() + ".word").isIn(header)
                    && !TermWords.named(term.key() + ".not").isIn(header)
                    && (term.isPrice() ? !Spellings.namesPercentage(header) : !namesAmount(header))) {
                return term;
            }
        }
        return null;
    }

    /** Whether a header names money, and not a percentage of it. */
    public static boolean namesAmount(String header) {
        return (Spellings.namesMoney(header) || TermWords.named("amount").isIn(header))
                && !Spellings.namesPercentage(header);
    }

    /** Whether it says outright that the shop pays this, unlike "Shipping cost" or "Custo anterior". */
    public static boolean namesCost(String header) {
        return (Word.COST.isIn(header) || TermWords.named("cost.word").isIn(header))
                && !Spellings.namesPercentage(header)
                && !Word.OFFER.isIn(header)
                && !TermWords.named("cost.not").isIn(header);
    }

    /** Whether it says that its amounts are for more than one unit, as "Case price" and "Preis je 100" do. */
    public static boolean namesCostOfPack(String header) {
        return TermWords.named("cost.for-pack").isIn(header)
                || PER_HUNDRED.matcher(header).find();
    }

    /**
     * Whether a column of packs, discounts or taxes is likely to apply to the costs under that header. In doubt a pack
     * does not: that way a wrong guess gives a price that is too high, and not one that is a twelfth of the cost.
     */
    public static boolean likelyApplies(ListTerm term, String header, String costHeader) {
        return switch (term) {
            case PACK ->
                namesCostOfPack(costHeader) || TermWords.named("pack.priced").isIn(header);
            case DISCOUNT ->
                termOf(header) == term
                        && !TermWords.named("cost.likely").isIn(costHeader)
                        && !TermWords.named("discount.word").isIn(costHeader);
            case TAX ->
                TermWords.named("tax.added").isIn(header)
                        && !TermWords.named("tax.included").isIn(costHeader);
            default -> true;
        };
    }

    /** Whether it may name a count of what the supplier has, or of what one of its warehouses has. */
    public static boolean mayNameStock(String header) {
        return Spellings.names(Field.STOCK, header)
                || ((Word.STOCK.isIn(header) || TermWords.named("stock.word").isIn(header))
                        && Spellings.fit(header) == null
                        && !TermWords.named("stock.not").isIn(header)
                        && !namesAmount(header));
    }

    /** Whether "yes" under it means that there is none, as under "Discontinued". */
    public static boolean isNegated(String header) {
        return TermWords.named("availability.negated").has(header);
    }
}
