package app.lote.service;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TermChoices;
import app.lote.service.OfferModel.Box;
import app.lote.service.OfferModel.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file of a supplier's, of any of its five lists. */
record RandomList(String supplier, Kind kind, List<Row> rows) {
    enum Kind {
        FULL("Code,Cost,Stock"),
        TAXED("Item No,Unit cost,IPI"),
        BOXED("Part No,Dealer cost,Pack,Discount"),
        STOCK("SKU,Quantity"),
        PROMOTION("Ref,Custo");

        private final String header;

        Kind(String header) {
            this.header = header;
        }
    }

    /** Now and then one cost is mistyped, or all are. */
    static RandomList of(Random dice, String supplier) {
        Kind kind = dice.nextBoolean() ? Kind.FULL : Kind.values()[dice.nextInt(Kind.values().length)];
        List<String> codes = new ArrayList<>(OfferModel.CODES);
        Collections.shuffle(codes, dice);
        boolean faulty = dice.nextInt(7) == 0;
        int size = kind == Kind.PROMOTION ? 2 : faulty ? codes.size() : Math.min(codes.size(), 4 + dice.nextInt(6));
        List<Row> rows = new ArrayList<>();
        for (String code : codes.subList(0, size)) {
            int cost = (850 + dice.nextInt(350)) * (faulty || dice.nextInt(8) == 0 ? 2 : 1);
            Box box = kind == Kind.BOXED
                    ? new Box(dice.nextBoolean() ? 1 : 2 + 2 * dice.nextInt(2), 10 * dice.nextInt(3))
                    : null;
            rows.add(new Row(
                    code,
                    kind == Kind.STOCK ? null : cost * (box == null ? 1 : box.pack()),
                    kind == Kind.TAXED ? 5 * dice.nextInt(3) : null,
                    kind == Kind.FULL || kind == Kind.STOCK ? 7 * dice.nextInt(4) : null,
                    box));
        }
        return new RandomList(supplier, kind, rows);
    }

    boolean isPartial() {
        return kind == Kind.PROMOTION;
    }

    boolean hasCosts() {
        return kind != Kind.STOCK;
    }

    /** The answers that its first file needs. */
    ReadOptions reading() {
        ReadOptions stockless = ReadOptions.AUTOMATIC.withColumn(Field.STOCK, List.of(""));
        ReadOptions inheriting = ReadOptions.AUTOMATIC
                .withColumn(ListTerm.PACK, List.of(TermChoices.SAME))
                .withColumn(ListTerm.DISCOUNT, List.of(TermChoices.SAME));
        return switch (kind) {
            case STOCK -> ReadOptions.AUTOMATIC;
            case FULL -> inheriting;
            case PROMOTION -> stockless.over(inheriting);
            case TAXED -> stockless.over(inheriting).withColumn(ListTerm.TAX, List.of("IPI"));
            case BOXED ->
                stockless.withColumn(ListTerm.PACK, List.of("Pack")).withColumn(ListTerm.DISCOUNT, List.of("Discount"));
        };
    }

    String text() {
        return rows.stream()
                .map(row -> Stream.of(
                                row.code(),
                                row.cost() == null ? null : SuppliedCatalog.amount(row.cost()),
                                row.tax(),
                                row.stock(),
                                row.box() == null
                                        ? null
                                        : row.box().pack() + "," + row.box().discount())
                        .filter(Objects::nonNull)
                        .map(String::valueOf)
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining("", kind.header + "\n", ""));
    }

    @Override
    public String toString() {
        return supplier + "'s " + text().replace('\n', '|');
    }
}
