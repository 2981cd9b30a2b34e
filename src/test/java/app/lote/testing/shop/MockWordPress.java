package app.lote.testing.shop;

import static app.lote.testing.shop.MockShop.object;
import static java.util.Objects.requireNonNull;

import app.lote.remote.http.HttpClients;
import app.lote.testing.shop.MockShop.Call;
import app.lote.testing.shop.MockShop.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** The application passwords of a {@link MockWooCommerce}, and the owner who answers its authorization page in a browser. */
public final class MockWordPress {
    public static final String USER = "maria silva";

    /** Those that are valid. */
    public final List<Password> passwords = new CopyOnWriteArrayList<>();

    public volatile String version = "7.0.2";
    public volatile boolean allowsPasswords = true;
    public volatile String role = "shop_manager";
    /** The address that WordPress gives as its own, if that is not the shop's. */
    public volatile @Nullable String siteUrl;
    /** Whether a plugin keeps a password from making or deleting any. */
    public volatile boolean guardsPasswords;

    private final MockShop shop;

    public record Password(String uuid, String appId, String text) {
        public String secret() {
            return USER + ":" + text;
        }
    }

    /** What the browser shows in the end. */
    public record Page(int status, HttpUrl address, String text) {}

    MockWordPress(MockShop shop) {
        this.shop = shop;
    }

    public Password issue(String appId) {
        Password password = new Password(
                UUID.randomUUID().toString(),
                appId,
                UUID.randomUUID().toString().replace("-", "").substring(8));
        passwords.add(password);
        return password;
    }

    public Page approve(String page) {
        Password password = issue(requireNonNull(HttpUrl.get(page).queryParameter("app_id")));
        return visit(returnOf(page)
                .newBuilder()
                .addQueryParameter("site_url", site())
                .addQueryParameter("user_login", USER)
                .addQueryParameter("password", password.text)
                .build());
    }

    public Page reject(String page) {
        return visit(returnOf(page)
                .newBuilder()
                .addQueryParameter("success", "false")
                .build());
    }

    /** Where that authorization page sends the browser. */
    public static HttpUrl returnOf(String page) {
        return HttpUrl.get(requireNonNull(HttpUrl.get(page).queryParameter("success_url")));
    }

    public static Page visit(HttpUrl address) {
        OkHttpClient browser = HttpClients.builderFor(address.toString(), Duration.ofSeconds(30))
                .followRedirects(true)
                .build();
        try (Response page =
                browser.newCall(new Request.Builder().url(address).build()).execute()) {
            return new Page(page.code(), page.request().url(), page.body().string());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Reply index() {
        Object endpoints = object("endpoints", object("authorization", site() + "/wp-admin/authorize-application.php"));
        return new Reply(
                200,
                object(
                        "namespaces",
                        List.of("wp/v2", "wc/v3"),
                        "authentication",
                        allowsPasswords ? object("application-passwords", endpoints) : List.of()));
    }

    @Nullable
    Password passwordOf(Call call) {
        return passwords.stream()
                .filter(one ->
                        Credentials.basic(USER, one.text).equals(call.headers().getFirst("Authorization")))
                .findFirst()
                .orElse(null);
    }

    Reply answer(Call call, String path) {
        Password own = passwordOf(call);
        if (own == null) {
            return MockWooCommerce.error(401, "incorrect_password");
        }
        if (call.method().equals("GET")) {
            return new Reply(
                    200,
                    path.endsWith("/introspect")
                            ? object("uuid", own.uuid, "app_id", own.appId)
                            : object("capabilities", Map.of("manage_options", role.equals("administrator"))));
        }
        if (guardsPasswords) {
            return MockWooCommerce.error(403, "rest_forbidden");
        }
        if (call.query("_method", "").equals("DELETE")) {
            return new Reply(200, object("deleted", passwords.removeIf(one -> path.endsWith(one.uuid))));
        }
        String text = issue(call.json().getAsJsonObject().get("app_id").getAsString()).text;
        return new Reply(201, object("password", text.replaceAll("(.{4})(?!$)", "$1 ")));
    }

    private String site() {
        return siteUrl != null ? siteUrl : shop.address();
    }
}
