package app.lote.remote.shop.woocommerce;

import static java.util.Objects.requireNonNull;

import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.model.shop.remote.StockStatus;
import app.lote.remote.json.JsonNode;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Makes items of WooCommerce's products and variations. */
final class WooItems {
    /** Those that a plugin may show otherwise than they are stored. */
    static final String VALUE_FIELDS =
            "id,price,regular_price,sale_price,on_sale,date_on_sale_from_gmt,date_on_sale_to_gmt,"
                    + "manage_stock,stock_quantity,stock_status";

    private static final String SHARED_FIELDS = VALUE_FIELDS + ",sku,global_unique_id,backorders";
    static final String PRODUCT_FIELDS = SHARED_FIELDS + ",type,name,categories,brands,variations,lang,permalink";
    static final String VARIATION_FIELDS = SHARED_FIELDS + ",parent_id,attributes";

    private static final Set<String> BACKORDERS_ALLOWED = Set.of("yes", "notify");
    private static final Set<String> PLAIN_TYPES = Set.of("simple", "external", "subscription");
    private static final Set<String> PARENT_TYPES = Set.of("variable", "variable-subscription", "grouped");

    private static final Map<StockStatus, String> STATUS_NAMES = Map.of(
            StockStatus.IN_STOCK,
            "instock",
            StockStatus.OUT_OF_STOCK,
            "outofstock",
            StockStatus.ON_BACKORDER,
            "onbackorder");

    private WooItems() {}

    static String idOf(JsonNode item) {
        return item.at("id").text();
    }

    static ShopItem product(JsonNode product, String language) {
        boolean takesPrice = !PARENT_TYPES.contains(product.at("type").text());
        return new ShopItem(
                new ItemRef(idOf(product), null, language),
                product.at("sku").textOrNull(),
                plain(product.at("name")),
                product.at("global_unique_id").textOrNull(),
                firstName(product.at("categories")),
                firstName(product.at("brands")),
                takesPrice ? product.at("regular_price").decimal() : null,
                takesPrice ? saleOf(product) : List.of(),
                stockOf(
                        product,
                        product,
                        takesPrice && !product.at("type").text().equals("external")),
                takesPrice,
                // The types that plugins add, such as bundles, work their selling price out in their own ways.
                PLAIN_TYPES.contains(product.at("type").text()) ? strayPriceOf(product) : null);
    }

    /** {@code stored} has its {@link #VALUE_FIELDS}. */
    static ShopItem variation(JsonNode variation, JsonNode stored, ShopItem parent) {
        List<String> options = variation.at("attributes").items().stream()
                .map(attribute -> plain(attribute.at("option")))
                .toList();
        return new ShopItem(
                new ItemRef(idOf(variation), parent.id(), parent.ref().detail()),
                skuOf(variation, parent),
                ShopItem.variantName(parent.name(), options),
                own(variation.at("global_unique_id"), parent.barcode()),
                parent.category(),
                parent.brand(),
                stored.at("regular_price").decimal(),
                saleOf(stored),
                stockOf(variation, stored, true),
                true,
                strayPriceOf(stored));
    }

    static @Nullable String skuOf(JsonNode variation, ShopItem parent) {
        return own(variation.at("sku"), parent.sku());
    }

    /** A product that counts its stock but was never given a count sells as if it had none. */
    static @Nullable BigDecimal countOf(JsonNode item) {
        if (countingOf(item) != Counting.OWN) {
            return null;
        }
        BigDecimal stock = item.at("stock_quantity").decimal();
        return stock == null ? BigDecimal.ZERO : stock;
    }

    /** Null for an item that is counted, whose status follows from its count, and for a status that a plugin has added. */
    static @Nullable StockStatus statusOf(JsonNode item) {
        return Stream.of(StockStatus.values())
                .filter(status -> countingOf(item) == Counting.NONE
                        && nameOf(status).equals(item.at("stock_status").text()))
                .findFirst()
                .orElse(null);
    }

    static String nameOf(StockStatus status) {
        return requireNonNull(STATUS_NAMES.get(status));
    }

    /** A parent takes its status from its variations, and an external product is sold elsewhere, so neither is sold itself. */
    private static ShopItem.Stock stockOf(JsonNode item, JsonNode stored, boolean soldItself) {
        Counting counting = countingOf(item);
        boolean sellsAtZero = counting == Counting.OWN
                ? BACKORDERS_ALLOWED.contains(item.at("backorders").text())
                : !stored.at("stock_status").text().equals(nameOf(StockStatus.OUT_OF_STOCK));
        return new ShopItem.Stock(
                counting, countOf(stored), soldItself ? statusOf(stored) : null, soldItself && sellsAtZero);
    }

    private static List<Sale> saleOf(JsonNode item) {
        BigDecimal price = item.at("sale_price").decimal();
        return price == null
                ? List.of()
                : List.of(new Sale(
                        idOf(item),
                        price,
                        item.at("on_sale").isTrue(),
                        instantOf(item.at("date_on_sale_from_gmt")),
                        instantOf(item.at("date_on_sale_to_gmt"))));
    }

    /** The time is UTC's, but does not say so. */
    private static @Nullable Instant instantOf(JsonNode time) {
        try {
            return LocalDateTime.parse(time.text()).toInstant(ZoneOffset.UTC);
        } catch (DateTimeParseException none) {
            return null;
        }
    }

    /**
     * The selling price is stored apart, after the regular one. Whether a sale runs is not asked, since WordPress switches
     * to and from a scheduled one hours late.
     */
    private static @Nullable BigDecimal strayPriceOf(JsonNode item) {
        BigDecimal paid = item.at("price").decimal();
        BigDecimal regular = item.at("regular_price").decimal();
        BigDecimal sale = item.at("sale_price").decimal();
        if (paid == null || regular == null) {
            return paid;
        }
        boolean isSale = sale != null && paid.compareTo(sale) == 0 && sale.compareTo(regular) < 0;
        return isSale || paid.compareTo(regular) == 0 ? null : paid;
    }

    private static Counting countingOf(JsonNode item) {
        return switch (item.at("manage_stock").text()) {
            case "true" -> Counting.OWN;
            case "parent" -> Counting.PARENT;
            default -> Counting.NONE;
        };
    }

    /** A variation shows its parent's code where it has none. */
    private static @Nullable String own(JsonNode code, @Nullable String ofParent) {
        return code.text().equals(ofParent) ? null : code.textOrNull();
    }

    private static @Nullable String firstName(JsonNode terms) {
        String name = plain(terms.first().at("name"));
        return name.isEmpty() ? null : name;
    }

    /** WordPress stores names as HTML. */
    private static String plain(JsonNode name) {
        return Parser.unescapeEntities(name.text(), true);
    }
}
