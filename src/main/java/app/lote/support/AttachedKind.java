package app.lote.support;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What a file in an e-mail is likely to be, by its name and its stated type. */
public enum AttachedKind {
    /** A spreadsheet, an archive, or anything unknown. */
    SHEET,
    /** A PDF or a text document, which may be the list if nothing else is. */
    DOCUMENT,
    /** A picture that was attached on purpose. Lote cannot read it, but it may show a list. */
    PICTURE,
    /** A logo, a signature, an invitation or a piece of the message's own text. */
    CLUTTER;

    private static final Pattern PICTURE_NAME =
            Pattern.compile("(?is).*\\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|ico|em[fz]|wm[fz])");
    private static final Pattern DOCUMENT_NAME = Pattern.compile("(?is).*\\.(pdf|docx?|odt|rtf|pptx?)");
    private static final Pattern CLUTTER_NAME =
            Pattern.compile("(?is).*\\.(p7s|asc|sig|ics|vcs|vcf|mso|mp[34]|mov|wav)|ATT\\d{5}\\.(txt|html?)");
    private static final Pattern CLUTTER_TYPE = Pattern.compile(
            "(audio|video)/.*|text/(calendar|(x-)?vcard)|application/(ics|applefile|(x-)?pkcs7-signature|pgp-(signature|keys))");

    /** The type is in lower case. A file is {@code inline} if it is shown within the message's text. */
    public static AttachedKind of(String name, String type, boolean inline) {
        if (CLUTTER_NAME.matcher(name).matches() || CLUTTER_TYPE.matcher(type).matches()) {
            return CLUTTER;
        }
        if (PICTURE_NAME.matcher(name).matches() || type.startsWith("image/")) {
            return inline ? CLUTTER : PICTURE;
        }
        return DOCUMENT_NAME.matcher(name).matches() || type.equals("application/pdf") ? DOCUMENT : SHEET;
    }

    /** The sheets or, with none, the documents. */
    public static <T> List<T> listsAmong(List<T> files, Function<T, AttachedKind> kind) {
        AttachedKind wanted = files.stream().anyMatch(file -> kind.apply(file) == SHEET) ? SHEET : DOCUMENT;
        return files.stream().filter(file -> kind.apply(file) == wanted).toList();
    }
}
