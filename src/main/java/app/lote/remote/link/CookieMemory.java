package app.lote.remote.link;

import java.util.ArrayList;
import java.util.List;
import okhttp3.Cookie;
import okhttp3.CookieJar;
import okhttp3.HttpUrl;

/** Keeps the cookies of one download. SharePoint grants access with a cookie that its first redirect sets. */
final class CookieMemory implements CookieJar {
    private final List<Cookie> cookies = new ArrayList<>();

    @Override
    public void saveFromResponse(HttpUrl url, List<Cookie> received) {
        for (Cookie next : received) {
            cookies.removeIf(old -> old.name().equals(next.name())
                    && old.domain().equals(next.domain())
                    && old.path().equals(next.path()));
            cookies.add(next);
        }
    }

    @Override
    public List<Cookie> loadForRequest(HttpUrl url) {
        return cookies.stream()
                .filter(cookie -> cookie.matches(url) && cookie.expiresAt() > System.currentTimeMillis())
                .toList();
    }
}
