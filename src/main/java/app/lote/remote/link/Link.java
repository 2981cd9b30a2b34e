package app.lote.remote.link;

import static java.util.Objects.requireNonNullElse;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** The address of a list. Only its host may be shown, so no message or exception made here quotes the rest. */
public final class Link {
    private static final Pattern GOOGLE_SHEET =
            Pattern.compile("/spreadsheets(?:/u/\\d+)?/d/(e/)?([\\w-]+)(?:/(?:edit|view|preview|htmlview|pubhtml)?)?");
    private static final Pattern DRIVE_FILE = Pattern.compile("/file/d/([\\w-]+)(?:/(?:edit|view|preview)?)?");
    private static final Pattern TAB = Pattern.compile("(?:^|&)gid=(\\d+)");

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

    /** Where the file itself is: a sharing link of Google's leads to a web page instead. */
    HttpUrl target() {
        Matcher sheet = GOOGLE_SHEET.matcher(url.encodedPath());
        Matcher file = DRIVE_FILE.matcher(url.encodedPath());
        if (url.host().equals("docs.google.com") && sheet.matches()) {
            boolean published = sheet.group(1) != null;
            HttpUrl.Builder export = withPath("/spreadsheets/d/"
                            + (published ? "e/" + sheet.group(2) + "/pub" : sheet.group(2) + "/export"))
                    .addQueryParameter(published ? "output" : "format", "xlsx");
            Matcher tab =
                    TAB.matcher(requireNonNullElse(url.fragment(), "") + "&" + requireNonNullElse(url.query(), ""));
            return (tab.find() ? export.addQueryParameter("gid", tab.group(1)) : export).build();
        }
        if (url.host().equals("drive.google.com") && file.matches()) {
            return withPath("/uc")
                    .addQueryParameter("export", "download")
                    .addQueryParameter("id", file.group(1))
                    .build();
        }
        return url;
    }

    private HttpUrl.Builder withPath(String path) {
        HttpUrl.Builder next = url.newBuilder().encodedPath(path).query(null).fragment(null);
        String key = url.queryParameter("resourcekey");
        return key == null ? next : next.addQueryParameter("resourcekey", key);
    }

    @Override
    public String toString() {
        return host();
    }
}
