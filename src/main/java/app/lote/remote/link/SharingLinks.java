package app.lote.remote.link;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** A sharing link leads to a web page that shows the file. Each service has another address for the file itself. */
final class SharingLinks {
    private static final Pattern GOOGLE_SHEET =
            Pattern.compile("/spreadsheets(?:/u/\\d+)?/d/(e/)?([\\w-]+)(?:/(?:edit|view|preview|htmlview|pubhtml)?)?");
    private static final Pattern TAB = Pattern.compile("(?:^|&)gid=(\\d+)");
    private static final Pattern DRIVE_FILE =
            Pattern.compile("/file(?:/u/\\d+)?/d/([\\w-]+)(?:/(?:edit|view|preview)?)?");
    private static final Pattern DRIVE_DOWNLOAD = Pattern.compile("(?:/u/\\d+)?/(?:uc|download)");
    private static final Pattern DROPBOX = Pattern.compile("/(?:s|sh|scl/f[io])/.+");

    /** Such as /:x:/g/…, where the letter is the kind of file. */
    private static final Pattern MICROSOFT = Pattern.compile("/:[a-z]:/.+");

    private SharingLinks() {}

    /** Any other address is returned as it is. */
    static HttpUrl fileOf(HttpUrl url) {
        String path = url.encodedPath();
        return switch (url.host()) {
            case "docs.google.com", "drive.google.com", "drive.usercontent.google.com" -> ofGoogle(url);
            case "dropbox.com", "www.dropbox.com" -> DROPBOX.matcher(path).matches() ? switchOn(url, "dl") : url;
            case "1drv.ms" -> switchOn(url, "download");
            default ->
                (url.host().equals("onedrive.live.com") || url.host().endsWith(".sharepoint.com"))
                                && MICROSOFT.matcher(path).matches()
                        ? switchOn(url, "download")
                        : url;
        };
    }

    /** Drive's /open?id= is left alone: only its redirect tells whether the id is a file's or a Google Sheet's. */
    private static HttpUrl ofGoogle(HttpUrl url) {
        Matcher sheet = GOOGLE_SHEET.matcher(url.encodedPath());
        if (sheet.matches()) {
            boolean published = sheet.group(1) != null;
            String path = published ? "e/" + sheet.group(2) + "/pub" : sheet.group(2) + "/export";
            HttpUrl.Builder export =
                    withPath(url, "/spreadsheets/d/" + path).addQueryParameter(published ? "output" : "format", "xlsx");
            Matcher tab =
                    TAB.matcher(requireNonNullElse(url.fragment(), "") + "&" + requireNonNullElse(url.query(), ""));
            return (tab.find() ? export.addQueryParameter("gid", tab.group(1)) : export).build();
        }
        Matcher file = DRIVE_FILE.matcher(url.encodedPath());
        String id = file.matches()
                ? file.group(1)
                : DRIVE_DOWNLOAD.matcher(url.encodedPath()).matches() ? url.queryParameter("id") : null;
        // Without "confirm", a file that is too large for Google's virus scan is answered with a page that says so.
        return id == null
                ? url
                : withPath(url, "/download")
                        .host("drive.usercontent.google.com")
                        .addQueryParameter("id", id)
                        .addQueryParameter("export", "download")
                        .addQueryParameter("confirm", "t")
                        .build();
    }

    private static HttpUrl.Builder withPath(HttpUrl url, String path) {
        HttpUrl.Builder next = url.newBuilder().encodedPath(path).query(null).fragment(null);
        String key = url.queryParameter("resourcekey");
        return key == null ? next : next.addQueryParameter("resourcekey", key);
    }

    /** The other parameters stay, since one of them grants the access. */
    private static HttpUrl switchOn(HttpUrl url, String parameter) {
        return url.newBuilder().setQueryParameter(parameter, "1").build();
    }
}
