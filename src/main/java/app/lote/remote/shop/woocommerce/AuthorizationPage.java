package app.lote.remote.shop.woocommerce;

import app.lote.remote.json.JsonNode;
import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jsoup.Jsoup;

/** The page of WordPress on which a user approves an application, and so gives it an {@link ApplicationPassword}. */
public final class AuthorizationPage {
    /** Earlier versions send a browser back only to an HTTPS address, which a program on the user's computer cannot have. */
    private static final int FIRST_VERSION = 7;

    private static final Pattern VERSION = Pattern.compile("WordPress ((\\d{1,3})\\.[\\d.]+)");

    private final HttpUrl page;

    private AuthorizationPage(HttpUrl page) {
        this.page = page;
    }

    /** Asks the shop, with no key. It fails for whatever is known to keep an approval from working. */
    public static AuthorizationPage of(String shop, Clock clock) {
        try (ShopHttp http = new ShopHttp(shop, "", 1, clock, ApplicationPassword.TIMEOUT)) {
            ShopErrors errors = http.errors();
            ApiFinder finder = new ApiFinder(http);
            ShopReply home = finder.page();
            requireVersion(home);
            HttpUrl api =
                    finder.namedBy(home).orElse(http.url(WooApi.USUAL_ROOT).build());
            HttpUrl indexUrl = api.newBuilder()
                    .addQueryParameter("_fields", "namespaces,authentication")
                    .build();
            JsonNode index = errors.requireSuccess(http.send(new Request.Builder().url(indexUrl)), false);
            if (errors.requireList(index.at("namespaces")).stream()
                    .noneMatch(name -> name.text().equals("wc/v3"))) {
                throw errors.stop(Reason.BAD_SOURCE, "no-woocommerce");
            }
            HttpUrl named =
                    HttpUrl.parse(index.at("authentication", "application-passwords", "endpoints", "authorization")
                            .text());
            if (named == null) {
                throw Failure.of(
                        Reason.BAD_SOURCE, api.isHttps() ? "approval.switched-off" : "approval.plain-http", shop);
            }
            if (!named.host().equals(api.host())) {
                throw Failure.of(Reason.BAD_SOURCE, "approval.page-elsewhere", shop, errors.quote(named.host()));
            }
            // As for the API, only the path is taken, so that the user never logs in without HTTPS.
            return new AuthorizationPage(api.newBuilder()
                    .encodedPath(named.encodedPath())
                    .addQueryParameter("app_name", ApplicationPassword.APP_NAME)
                    .addQueryParameter("app_id", ApplicationPassword.APP_ID)
                    .build());
        }
    }

    /** After an approval, this one shows the password to be copied. */
    public String address() {
        return page.toString();
    }

    /** After an answer, this one sends the browser on to the listener. */
    public String addressReturningTo(HttpUrl listener) {
        return page.newBuilder()
                .addQueryParameter("success_url", listener.toString())
                .build()
                .toString();
    }

    /** The secret that the browser has brought back. One for another site is sent nowhere, not even to revoke it. */
    public String secretIn(HttpUrl answer) {
        String secret = answer.queryParameter("user_login") + ":" + answer.queryParameter("password");
        if (answer.queryParameter("user_login") == null || !ApplicationPassword.isOne(secret)) {
            throw Failure.of(
                    Reason.UNAUTHORIZED,
                    answer.queryParameter("error") != null ? "approval.not-for-user" : "approval.refused");
        }
        HttpUrl site = HttpUrl.parse(String.valueOf(answer.queryParameter("site_url")));
        if (site == null || !site.host().equals(page.host())) {
            throw Failure.of(
                    Reason.BAD_SOURCE,
                    "approval.site-elsewhere",
                    page.host(),
                    site == null ? "?" : site.host(),
                    Message.of("approval.by-hand"));
        }
        return secret;
    }

    /** Many shops hide their version. The browser then shows WordPress's refusal, of which the waiting user is told. */
    private static void requireVersion(ShopReply home) {
        Matcher version = VERSION.matcher(String.join(
                " ",
                Jsoup.parse(home.otherText()).select("meta[name=generator]").eachAttr("content")));
        if (version.find() && Integer.parseInt(version.group(2)) < FIRST_VERSION) {
            throw Failure.of(Reason.BAD_SOURCE, "approval.too-old", version.group(1));
        }
    }
}
