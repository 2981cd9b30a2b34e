package app.lote.service;

import static java.util.Objects.requireNonNullElse;

import app.lote.service.FactLog.Author;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Suppliers' offers and rules, and what they give a product, as the manual states it. It uses none of Lote's code, and
 * works everything out afresh each time. Amounts are in cents.
 */
final class OfferModel {
    static final List<String> SUPPLIERS = List.of("alfa", "beta", "casa");
    static final List<String> SKUS = List.of("A", "B", "C", "D", "E");

    /** The last two match no product. */
    static final List<String> CODES =
            Stream.concat(SKUS.stream(), Stream.of("X", "Y")).toList();

    private final FactLog facts;

    /** A null cell is a column that the list lacks. */
    record Row(String code, Integer cost, Integer tax, Integer stock, Box box) {}

    /** The cost is for so many units, less that percentage. */
    record Box(int pack, int discount) {

        BigDecimal ofOne(int cost) {
            return plusPercent(BigDecimal.valueOf(cost), -discount).divide(BigDecimal.valueOf(pack));
        }
    }

    /** So many of an offer's units make so many products. */
    record Bundle(int units, int products) {
        static final Bundle NONE = new Bundle(1, 1);
    }

    /** A bundle holds only for the product that it was given with. */
    private record Bundled(String sku, Bundle bundle) {}

    /**
     * The cost is the full one, and null like the markup and the stock where there is none.
     *
     * @param stock in products, after the buffer and the cap
     * @param whose stock the shop sells: "own", "supplier" or "both"
     */
    record Offer(
            String supplier,
            BigDecimal cost,
            Integer markup,
            int vat,
            Integer stock,
            int cap,
            boolean withdrawn,
            String whose) {
        boolean sold() {
            return !whose.equals("own");
        }

        int rank() {
            return withdrawn ? 2 : stock != null && stock == 0 ? 1 : 0;
        }

        boolean costsMoreThan(int price) {
            return cost != null && plusPercent(cost, vat).compareTo(BigDecimal.valueOf(price)) > 0;
        }
    }

    /** A product's offers. */
    record Offers(List<Offer> all) {
        Optional<Offer> best() {
            return all.stream()
                    .filter(offer -> offer.cost() != null)
                    .min(Comparator.comparing((Offer offer) -> offer.markup() == null)
                            .thenComparing(Offer::rank)
                            .thenComparing(Offer::cost));
        }

        /** Null if none sets one. */
        Integer price() {
            return best().filter(offer -> offer.markup() != null)
                    .map(offer -> plusPercent(plusPercent(offer.cost(), offer.markup()), offer.vat())
                            .setScale(0, RoundingMode.HALF_UP)
                            .intValue())
                    .orElse(null);
        }

        /** Null if none says anything of a stock that the shop sells. */
        Integer stock(Predicate<Offer> worthSelling) {
            Map<String, Integer> bySupplier = new HashMap<>();
            all.stream()
                    .filter(offer -> offer.sold() && (offer.stock() != null || offer.withdrawn()))
                    .forEach(offer -> bySupplier.merge(
                            offer.supplier(),
                            !offer.withdrawn() && worthSelling.test(offer) ? offer.stock() : 0,
                            (one, other) -> Math.min(offer.cap(), one + other)));
            return bySupplier.values().stream().reduce(Integer::sum).orElse(null);
        }

        boolean addOwn() {
            return all.stream().anyMatch(offer -> offer.whose().equals("both"));
        }
    }

    OfferModel(FactLog facts) {
        this.facts = facts;
    }

    Offers of(String sku) {
        List<Offer> tied = new ArrayList<>();
        for (String supplier : SUPPLIERS) {
            CODES.stream()
                    .filter(code -> has(supplier, code) && sku.equals(productOf(supplier, code)))
                    .forEach(code -> tied.add(offer(supplier, code)));
        }
        return new Offers(tied);
    }

    /** Also counts the ties of removed suppliers, and of offers that are undone. */
    boolean isAnyTiedTo(String sku) {
        return SUPPLIERS.stream()
                .anyMatch(supplier -> CODES.stream().anyMatch(code -> sku.equals(productOf(supplier, code))));
    }

    boolean has(String supplier, String code) {
        return !isRemoved(supplier) && facts.is(supplier + code + " listed");
    }

    boolean isRemoved(String supplier) {
        return "removed".equals(rule(supplier, "standing"));
    }

    Object rule(String supplier, String name) {
        return facts.get(supplier + " " + name);
    }

    void setRule(Author job, String supplier, String name, Object value) {
        facts.give(job, supplier + " " + name, value);
    }

    /** Returns the product for whose stock the row is news, if there is one. */
    Optional<String> save(Author job, String supplier, Row row) {
        String offer = supplier + row.code();
        String tie = productOf(supplier, row.code());
        boolean tiedElsewhere = tie != null && !tie.equals(row.code()) && facts.is(tie + " exists");
        facts.give(job, offer + " listed", true);
        if (facts.is(row.code() + " exists") && !tiedElsewhere && !facts.is(offer + " untied")) {
            facts.give(job, offer + " tie", row.code());
        }
        if (row.cost() != null) {
            facts.give(job, offer + " cost", row.cost());
            facts.give(job, offer + " withdrawn", false);
        }
        if (row.box() != null) {
            facts.give(job, offer + " pack", row.box().pack());
            facts.give(job, offer + " discount", row.box().discount());
        }
        if (row.tax() != null) {
            facts.give(job, offer + " tax", row.tax());
        }
        boolean stocked = row.stock() != null && facts.give(job, offer + " stock", row.stock());
        return stocked ? productStockedBy(supplier, row.code()) : Optional.empty();
    }

    /** For what neither that list nor a later one has named. A list with no costs only sells it out. */
    void withdrawUnlisted(Author job, String supplier, boolean hasCosts) {
        for (String code : CODES) {
            String offer = supplier + code;
            if (!has(supplier, code) || facts.isGivenSince(job, offer + " listed")) {
                continue;
            }
            if (hasCosts) {
                facts.give(job, offer + " withdrawn", true);
            } else if (!facts.is(offer + " withdrawn")) {
                facts.give(job, offer + " stock", 0);
            }
        }
    }

    /** A null SKU unties it. Returns the product that gets new stock by this, if one does. */
    Optional<String> tie(Author job, String supplier, String code, String sku, Bundle bundle) {
        boolean moves = sku != null && !sku.equals(productOf(supplier, code));
        facts.give(job, supplier + code + " tie", sku);
        facts.give(job, supplier + code + " bundle", new Bundled(sku, bundle));
        if (sku == null) {
            facts.give(job, supplier + code + " untied", true);
        }
        return moves ? productStockedBy(supplier, code) : Optional.empty();
    }

    /** Whether over five offers would be sold out, or move in cost by over half the limit. Six of seven are over 30%. */
    boolean looksFaulty(String supplier, List<Row> rows) {
        int limit = (Integer) rule(supplier, "limit");
        return rows.stream()
                        .filter(row -> has(supplier, row.code()) && !facts.is(supplier + row.code() + " withdrawn"))
                        .filter(row -> {
                            Integer cost = (Integer) facts.get(supplier + row.code() + " cost");
                            int stock = requireNonNullElse((Integer) facts.get(supplier + row.code() + " stock"), 0);
                            return (Integer.valueOf(0).equals(row.stock()) && stock > 0)
                                    || (cost != null
                                            && row.cost() != null
                                            && movesByOver(
                                                    limit / 2,
                                                    boxOf(supplier + row.code()).ofOne(cost),
                                                    requireNonNullElse(row.box(), boxOf(supplier + row.code()))
                                                            .ofOne(row.cost())));
                        })
                        .count()
                > 5;
    }

    private Optional<String> productStockedBy(String supplier, String code) {
        Offer offer = offer(supplier, code);
        return Optional.ofNullable(productOf(supplier, code))
                .filter(sku ->
                        facts.is(sku + " exists") && offer.sold() && !offer.withdrawn() && offer.stock() != null);
    }

    private String productOf(String supplier, String code) {
        return (String) facts.get(supplier + code + " tie");
    }

    private Offer offer(String supplier, String code) {
        String offer = supplier + code;
        String whose = (String) rule(supplier, "stock");
        Bundle bundle = facts.get(offer + " bundle") instanceof Bundled given
                        && Objects.equals(given.sku(), productOf(supplier, code))
                ? given.bundle()
                : Bundle.NONE;
        Integer stock = (Integer) facts.get(offer + " stock");
        int buffer = whose.equals("own") ? 0 : numberOf(supplier + " buffer", 0);
        int cap = whose.equals("own") ? Integer.MAX_VALUE : numberOf(supplier + " cap", Integer.MAX_VALUE);
        return new Offer(
                supplier,
                facts.get(offer + " cost") instanceof Integer cost ? fullCost(supplier, offer, cost, bundle) : null,
                (Integer) rule(supplier, "markup"),
                numberOf(supplier + " vat", 0),
                stock == null ? null : Math.min(cap, Math.max(0, stock - buffer) * bundle.products() / bundle.units()),
                cap,
                facts.is(offer + " withdrawn") || "paused".equals(rule(supplier, "standing")),
                whose);
    }

    private BigDecimal fullCost(String supplier, String offer, int cost, Bundle bundle) {
        BigDecimal ofProduct = plusPercent(boxOf(offer).ofOne(cost), -numberOf(supplier + " discount", 0))
                .multiply(BigDecimal.valueOf(bundle.units()))
                .divide(BigDecimal.valueOf(bundle.products()));
        return plusPercent(ofProduct, numberOf(offer + " tax", 0))
                .add(BigDecimal.valueOf(numberOf(supplier + " freight", 0)));
    }

    private Box boxOf(String offer) {
        return new Box(numberOf(offer + " pack", 1), numberOf(offer + " discount", 0));
    }

    private int numberOf(String fact, int otherwise) {
        return requireNonNullElse((Integer) facts.get(fact), otherwise);
    }

    private static boolean movesByOver(int percent, BigDecimal from, BigDecimal to) {
        return to.compareTo(plusPercent(from, percent)) > 0 || to.compareTo(plusPercent(from, -percent)) < 0;
    }

    private static BigDecimal plusPercent(BigDecimal amount, int percent) {
        return amount.multiply(BigDecimal.valueOf(100L + percent, 2));
    }
}
