package app.lote.remote.link;

import app.lote.support.Failure;
import app.lote.support.Reason;
import okhttp3.HttpUrl;

/** The address of a list. Only its host may be shown, so no message or exception made here quotes the rest. */
public final class Link {
    private final HttpUrl url;

    private Link(HttpUrl url) {
        this.url = url;
    }

    public static boolean isOne(String text) {
        return text.regionMatches(true, 0, "http://", 0, 7) || text.regionMatches(true, 0, "https://", 0, 8);
    }

    public static Link of(String pasted) {
        HttpUrl url = HttpUrl.parse(pasted.strip());
        if (url == null) {
            throw Failure.of(Reason.INVALID, "supplier.link.invalid");
        }
        return new Link(url);
    }

    public String host() {
        return url.host();
    }

    /** Where the file itself is. */
    HttpUrl target() {
        return SharingLinks.fileOf(url);
    }

    KeyMask keyMask() {
        return new KeyMask(url);
    }

    @Override
    public String toString() {
        return host();
    }
}
