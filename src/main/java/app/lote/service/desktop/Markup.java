package app.lote.service.desktop;

/** Keeps text from being read as XML, which both property lists and the bodies of Linux notifications are. */
final class Markup {
    private Markup() {}

    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
