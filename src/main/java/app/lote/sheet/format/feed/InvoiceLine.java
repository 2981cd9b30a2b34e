package app.lote.sheet.format.feed;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the buyer paid for one unit of a line of a Brazilian electronic invoice (NF-e). The invoice states a unit's
 * price, but its discount, freight and taxes only as amounts for the whole line.
 */
public final class InvoiceLine {
    /** The header of the column that Lote adds for it. */
    public static final String PAID = "Pago por unidade";

    public static final String FREIGHT = "vFrete";

    /** What the invoice's total adds to the goods. ICMS, PIS and COFINS are inside the price already. */
    private static final List<String> CHARGES = List.of(FREIGHT, "vSeg", "vOutro", "vIPI", "vICMSST", "vFCPST", "vII");

    private static final String DISCOUNT = "vDesc";

    /** The elements that make a unit's cost differ from its price. */
    public static final List<String> AMOUNTS =
            Stream.concat(Stream.of(DISCOUNT), CHARGES.stream()).toList();

    private static final String UNIT_PRICE = "vUnTrib";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}(\\.\\d{1,10})?");
    private static final int DECIMALS = 6;

    /** A name may have several places: an amount of ICMS stands in whichever group fits the line's tax situation. */
    private final Map<String, List<FeedNode>> places = new HashMap<>();

    private InvoiceLine(FeedNode row) {
        gather(row);
    }

    /** Null unless that element is an invoice's line. */
    static @Nullable InvoiceLine of(FeedNode row) {
        InvoiceLine line = row.name().equals("det") ? new InvoiceLine(row) : null;
        return line != null && line.places.containsKey(UNIT_PRICE) ? line : null;
    }

    /** A line that cannot be worked out gets a text that is no number, so that it is rejected and not taken at its price. */
    String paidForOne(FeedValues line) {
        try {
            BigDecimal more = amountOf(DISCOUNT, line).negate();
            for (String charge : CHARGES) {
                more = more.add(amountOf(charge, line));
            }
            if (amountOf("indDeduzDeson", line).signum() > 0) {
                more = more.subtract(amountOf("vICMSDeson", line));
            }
            if (more.signum() == 0) {
                return textsOf(UNIT_PRICE, line).findFirst().orElse("");
            }
            BigDecimal share = more.divide(amountOf("qTrib", line), DECIMALS, RoundingMode.HALF_UP);
            return amountOf(UNIT_PRICE, line).add(share).toPlainString();
        } catch (NumberFormatException | ArithmeticException e) {
            return "#VALUE!";
        }
    }

    private BigDecimal amountOf(String element, FeedValues line) {
        return textsOf(element, line).map(InvoiceLine::number).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private Stream<String> textsOf(String element, FeedValues line) {
        return places.getOrDefault(element, List.of()).stream().map(line::of).filter(text -> !text.isEmpty());
    }

    private static BigDecimal number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            throw new NumberFormatException();
        }
        return new BigDecimal(text);
    }

    private void gather(FeedNode node) {
        places.computeIfAbsent(node.name(), any -> new ArrayList<>()).add(node);
        node.children().forEach(this::gather);
    }
}
