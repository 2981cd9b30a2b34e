package app.lote.remote.price;

import static app.lote.remote.price.FakeService.UNKNOWN;
import static app.lote.remote.price.FakeService.ask;
import static app.lote.remote.price.FakeService.failureOf;
import static app.lote.remote.price.FakeService.quotes;
import static app.lote.remote.price.FakeService.reasonOf;
import static app.lote.remote.price.FakeService.response;
import static app.lote.remote.price.FakeService.skus;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.source.Quote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each preset against a mock of its vendor's API. The shops sell A0 to A119 at 19.90. */
class PresetLookupsTest {
    private static final List<String> STOCK = skus("A", 120);
    private static final Quote PRICE = new Quote.Found(new BigDecimal("19.90"), null);

    @RegisterExtension
    final FakeService service = new FakeService();

    @Test
    void theWooCommercePresetFitsItsApi() {
        service.reply(request -> {
            if (!request.getUrl().encodedPath().equals("/wp-json/wc/v3/products")) {
                return json(404, "{'code':'rest_no_route'}");
            }
            return "Basic Y2tfMTpjc18y".equals(request.getHeaders().get("Authorization"))
                    ? json(
                            200,
                            page(
                                    request,
                                    "sku",
                                    "per_page",
                                    10,
                                    sku -> "{'sku':'" + sku + "','price':'9.99','regular_price':'"
                                            + (sku.equals("A7") ? "" : "19.90") + "'}"))
                    : json(401, "{'code':'woocommerce_rest_cannot_view'}");
        });
        PriceLookups shop = open("woocommerce", "", "ck_1:cs_2");

        assertThat(quotes(shop, STOCK.subList(8, 120))).containsOnly(PRICE);
        assertThat(service.requests())
                .hasSize(3)
                .allMatch(request -> request.getTarget().endsWith("_fields=sku,regular_price"));
        assertThat(quotes(shop, List.of("A1", "NEW"))).containsExactly(PRICE, UNKNOWN);
        assertThat(reasonOf(quotes(shop, List.of("A7")).get(0))).contains("no price");
        assertThat(reasonOf(quotes(shop, List.of("0")).get(0))).contains("full page");
        assertThat(stopOf(open("woocommerce", "/blog", "ck_1:cs_2"))).isEqualTo(Reason.BAD_SOURCE);
    }

    @Test
    void theStoreApiPresetFitsItsApi() {
        service.reply(
                request -> service.requests().size() == 1
                        ? json(400, "{'code':'rate_limit_exceeded','data':{'status':400}}")
                        : json(
                                200,
                                page(
                                        request,
                                        "sku",
                                        "per_page",
                                        10,
                                        sku -> "{'sku':'" + sku
                                                + "','prices':{'price':'999','regular_price':'1990','currency_code':'BRL','currency_minor_unit':2}}")));

        assertThat(quotes(open("woocommerce-store", "", null), skus("A", 30)))
                .containsOnly(new Quote.Found(new BigDecimal("19.90"), "BRL"));
        assertThat(service.requests())
                .hasSize(2)
                .allMatch(request -> request.getTarget().startsWith("/wp-json/wc/store/v1/products?"));
    }

    @Test
    void theMagentoPresetFitsItsApi() {
        service.reply(request -> {
            List<String> skus = Pattern.compile("A\\d+|NEW")
                    .matcher(request.getBody().utf8())
                    .results()
                    .map(found -> found.group())
                    .toList();
            if (skus.size() > 20
                    || !"application/json".equals(request.getHeaders().get("Content-Type"))) {
                return json(400, "{'message':'Bad request'}");
            }
            return json(
                    200,
                    skus.stream()
                            .filter(STOCK::contains)
                            .map(sku -> "{'price':19.90,'store_id':0,'sku':'%s'},{'price':%s,'store_id':1,'sku':'%s'}"
                                    .formatted(sku, sku.equals("A99") ? "25" : "19.9", sku))
                            .toList()
                            .toString());
        });
        PriceLookups shop = open("magento", "", "t0ken");

        assertThat(quotes(shop, skus("A", 50))).containsOnly(PRICE);
        assertThat(service.requests()).hasSize(3).allSatisfy(request -> {
            assertThat(request.getRequestLine()).startsWith("POST /rest/V1/products/base-prices-information ");
            assertThat(request.getHeaders().get("Authorization")).isEqualTo("Bearer t0ken");
        });
        assertThat(quotes(shop, List.of("NEW"))).containsExactly(UNKNOWN);
        assertThat(reasonOf(quotes(shop, List.of("A99")).get(0))).contains("two prices");
    }

    @Test
    void bigCommerceThrottlesWithItsOwnHeader() {
        service.reply(request -> service.requests().size() == 1
                ? response(429, "", "X-Rate-Limit-Time-Reset-Ms", "3000")
                : json(
                        200,
                        "{'data':"
                                + page(
                                        request,
                                        "sku:in",
                                        "limit",
                                        50,
                                        sku -> "{'sku':'" + sku + "','price':19.90,'calculated_price':9.99}")
                                + ",'meta':{}}"));
        PriceLookups shop = open("bigcommerce", "/stores/abc123/v3", "t0ken");

        assertThat(quotes(shop, STOCK)).containsOnly(PRICE);
        assertThat(quotes(shop, List.of("NEW"))).containsExactly(UNKNOWN);
        assertThat(service.requests()).allSatisfy(request -> {
            assertThat(request.getUrl().encodedPath()).isEqualTo("/stores/abc123/v3/catalog/products");
            assertThat(request.getUrl().queryParameter("include_fields")).isEqualTo("sku,price");
            assertThat(request.getHeaders().get("X-Auth-Token")).isEqualTo("t0ken");
        });
    }

    @Test
    void theNuvemshopPresetFitsItsApi() {
        service.reply(request -> {
            if (request.getHeaders().get("User-Agent") == null
                    || !"Bearer t0ken".equals(request.getHeaders().get("Authorization"))
                    || !"bearer t0ken".equals(request.getHeaders().get("Authentication"))) {
                return json(401, "{'code':401}");
            }
            return request.getTarget().equals("/2025-03/77/products/sku/A1")
                    ? json(
                            200,
                            "{'id':1,'variants':[{'sku':'A0','price':'5.00'},{'sku':null,'price':null},{'sku':'A1','price':'19.90'}]}")
                    : json(404, "{'code':404,'message':'Not Found'}");
        });

        assertThat(quotes(open("nuvemshop", "/v1/77", "t0ken"), List.of("A1", "NEW")))
                .containsExactly(PRICE, UNKNOWN);
        assertThat(stopOf(open("nuvemshop", "/v1/77", "stale"))).isEqualTo(Reason.UNAUTHORIZED);
    }

    @Test
    void theTinyPresetFitsItsApi() {
        Queue<String> errors = new ConcurrentLinkedQueue<>(List.of("6", "'11'", "99"));
        service.reply(request -> {
            List<String> found = STOCK.stream()
                    .filter(sku -> sku.contains(request.getUrl().queryParameter("pesquisa")))
                    .sorted(Comparator.reverseOrder())
                    .map(sku ->
                            "{'produto':{'codigo':'" + sku + "','preco':" + (sku.equals("A1") ? "19.90" : "5") + "}}")
                    .toList();
            String error = "t0ken".equals(request.getUrl().queryParameter("token")) ? errors.poll() : "2";
            return json(
                    200,
                    error == null && !found.isEmpty()
                            ? "{'retorno':{'status':'OK','produtos':" + found + "}}"
                            : "{'retorno':{'status':'Erro','codigo_erro':" + requireNonNullElse(error, "20") + "}}");
        });

        assertThat(quotes(open("tiny", "/api2", "t0ken"), List.of("A1", "NEW", "11")))
                .containsExactly(PRICE, UNKNOWN, UNKNOWN);
        assertThat(service.requests())
                .allMatch(request -> "A".equals(request.getUrl().queryParameter("situacao")));
        assertThat(Presets.source("tiny", "erp", "").load().rate() * 60).isEqualTo(30);
        assertThat(stopOf(open("tiny", "/api2", "stale"))).isEqualTo(Reason.UNAUTHORIZED);
    }

    @Test
    void theStoreApisPlaceholderPricesAreRefused() {
        service.reply(request -> json(
                200,
                List.of(
                                storeItem("NONE", "0", false, "null"),
                                storeItem("FREE", "0", true, "null"),
                                storeItem("EXTERNAL", "500", false, "null"),
                                storeItem("PARENT", "500", true, "{'min_amount':'500'}"))
                        .toString()));

        List<Quote> quotes = quotes(open("woocommerce-store", "", null), List.of("NONE", "FREE", "EXTERNAL", "PARENT"));

        assertThat(reasonOf(quotes.get(0))).contains("no price");
        assertThat(quotes.subList(1, 3))
                .containsExactly(
                        new Quote.Found(new BigDecimal("0.00"), null), new Quote.Found(new BigDecimal("5.00"), null));
        assertThat(reasonOf(quotes.get(3))).contains("range of prices");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '^',
            value = {
                "R&D|R&#038;D",
                "R&D|R&amp;D",
                "R&amp;D|R&amp;D",
                "10x20|10&#215;20",
                "TUBE 3/4\"|TUBE 3/4&#8243;",
                "D'OR|D&#8217;OR",
                "A - B|A &#8211; B",
                "A--B|A&#8211;B",
                "(A+&B)|(A+&#038;B)"
            })
    void theStoreApiWritesASkuAsOnAPage(String sku, String written) {
        service.reply(request -> json(200, "[" + storeItem(written, "1990", true, "null") + "]"));

        assertThat(quotes(open("woocommerce-store", "", null), List.of(sku, "OTHER")))
                .containsExactly(PRICE, UNKNOWN);
    }

    @Test
    void twoSkusThatTheStoreApiWritesAlikeAreAskedForApart() {
        service.reply(request -> json(
                200,
                request.getUrl().queryParameter("sku").contains("2x3")
                        ? "[" + storeItem("2&#215;3", "1990", true, "null") + "]"
                        : "[]"));

        assertThat(quotes(open("woocommerce-store", "", null), List.of("2x3", "2×3")))
                .containsExactly(PRICE, UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "woocommerce, '', 404, <html>, Permalinks",
        "woocommerce, '', 200, <html>, Permalinks",
        "woocommerce, '', 301, '', Permalinks",
        "woocommerce-store, '', 404, <html>, Permalinks",
        "woocommerce, '', 401, {}, plain HTTP",
        "magento, '', 404, {}, no product list",
        "bigcommerce, /stores/abc/v3, 404, {}, no product list",
        "tiny, /api2, 404, <html>, no product list",
        "nuvemshop, /v1/77, 402, {}, payment"
    })
    void aShopThatCannotWorkEndsTheRun(String preset, String path, int status, String body, String cause) {
        service.reply(
                request -> response(status, body, "Location", request.getUrl().encodedPath() + "/"));

        Failure failure = failureOf(
                ask(open(preset, path, "ck_1:cs_2"), List.of("A1", "A2")).get(0));

        assertThat(failure).hasMessageContaining(cause);
        assertThat(failure.reason().mayPass()).isFalse();
        assertThat(Texts.english()
                        .get(SourceProbe.test(Presets.source(preset, "shop", service.url(path)), "ck_1:cs_2", "A1")
                                .whyNoPrice()))
                .contains(cause);
    }

    @Test
    void onlyNuvemshopsResetHeaderIsInMilliseconds() {
        service.reply(request -> response(429, "", "X-Rate-Limit-Reset", "18500"));

        try (PriceClient nuvemshop = new PriceClient(
                        Presets.source("nuvemshop", "shop", service.url("/v1/77")), "t0ken", Clock.systemUTC());
                PriceClient other = new PriceClient(service.single().build(), null, Clock.systemUTC())) {
            assertThat(nuvemshop.ask(List.of("A1"), response -> {}))
                    .isEqualTo(new LookupOutcome.Throttled(Duration.ofMillis(18_500)));
            assertThat(other.ask(List.of("A1"), response -> {})).isEqualTo(new LookupOutcome.Throttled(null));
        }
    }

    private static String storeItem(String sku, String price, boolean purchasable, String range) {
        return "{'sku':'%s','is_purchasable':%s,'prices':{'regular_price':'%s','price_range':%s,'currency_minor_unit':2}}"
                .formatted(sku, purchasable, price, range);
    }

    private PriceLookups open(String preset, String path, String secret) {
        return service.open(
                Presets.source(preset, "shop", service.url(path)), secret, new LookupPolicy(0, Instant.MAX, null));
    }

    private static Reason stopOf(PriceLookups shop) {
        return failureOf(ask(shop, List.of("A1")).get(0)).reason();
    }

    private static String page(
            RecordedRequest request, String filter, String size, int usualSize, UnaryOperator<String> item) {
        List<String> asked = List.of(request.getUrl().queryParameter(filter).split(","));
        String limit = request.getUrl().queryParameter(size);
        return STOCK.stream()
                .filter(sku -> asked.contains(sku) || asked.equals(List.of("0")))
                .limit(limit == null ? usualSize : Integer.parseInt(limit))
                .map(item)
                .toList()
                .toString();
    }

    private static MockResponse json(int status, String body) {
        return response(status, body.replace('\'', '"'));
    }
}
