package app.lote.sheet.format.feed;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.xml.XmlCursor;
import app.lote.sheet.layout.Spellings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A place in a feed's structure: all the elements, or all the attributes, that one path leads to. */
final class FeedNode {
    /** Elements such as {@code <param name="Colour">}, which stand for the column that they name. */
    private static final Set<String> NAMED_VALUES =
            Set.of("field", "param", "column", "attribute", "property", "campo", "atributo");

    private static final Set<String> ROW_NAMES = Set.of(
            "item",
            "entry",
            "product",
            "offer",
            "article",
            "row",
            "record",
            "shopitem",
            "det",
            "produto",
            "producto",
            "articulo",
            "concepto",
            "produit",
            "prodotto",
            "produkt",
            "artikel");
    private static final Set<String> HTML_NAMES =
            Set.of("p", "br", "b", "i", "u", "a", "em", "strong", "span", "div", "ul", "ol", "font", "table", "sup");

    private final @Nullable FeedNode parent;
    private final String name;
    private final String prefix;
    private final boolean attribute;
    private final Map<String, FeedNode> children = new LinkedHashMap<>();
    private long lastParentVisit = -1;
    private boolean repeats;
    private boolean mixed;
    private long filled;

    private FeedNode(@Nullable FeedNode parent, String prefix, String name, boolean attribute) {
        this.parent = parent;
        this.prefix = prefix;
        this.name = name;
        this.attribute = attribute;
    }

    static FeedNode document() {
        return new FeedNode(null, "", "", false);
    }

    /** The child for the cursor's element. */
    FeedNode element(XmlCursor xml) {
        return namesItself(xml)
                ? child(xml.name(), xml.attribute("name"), false)
                : child(xml.prefix(), xml.name(), false);
    }

    /** Gives each attribute of the cursor's element that holds data, with its child. */
    void attributes(XmlCursor xml, BiConsumer<FeedNode, String> use) {
        xml.forEachAttribute((key, value) -> {
            if (!key.equals("name") || !namesItself(xml)) {
                use.accept(child("", key, true), value);
            }
        });
    }

    /** Notes an occurrence inside the parent's element of that number. */
    void metIn(long parentVisit) {
        repeats |= parentVisit == lastParentVisit;
        lastParentVisit = parentVisit;
    }

    /** Notes an occurrence that has text of its own. */
    void filled(boolean besideElements) {
        filled++;
        mixed |= besideElements;
    }

    boolean isNew() {
        return lastParentVisit < 0;
    }

    @Nullable
    FeedNode parent() {
        return parent;
    }

    /** Whether the other lies inside this one, however deep. */
    boolean holds(FeedNode other) {
        return other.parent != null && (other.parent.equals(this) || holds(other.parent));
    }

    Collection<FeedNode> children() {
        return children.values();
    }

    String name() {
        return name;
    }

    String qualifiedName() {
        return prefix.isEmpty() ? name : prefix + ":" + name;
    }

    boolean isAttribute() {
        return attribute;
    }

    /** Whether one parent has held it more than once. */
    boolean repeats() {
        return repeats;
    }

    long timesFilled() {
        return filled;
    }

    boolean holdsValue() {
        return filled > 0 || children.isEmpty();
    }

    /** Whether its children only format its text, as in a description. */
    boolean isFormattedText() {
        return mixed && children().stream().anyMatch(child -> !child.attribute && HTML_NAMES.contains(child.name));
    }

    boolean isNamedLikeARow() {
        return !attribute && ROW_NAMES.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Whether it is one of Google Merchant's own, which is preferred to an RSS or Atom element of the same name. */
    boolean isMerchantTerm() {
        return prefix.equals("g");
    }

    /** An NF-e numbers its lines with a name that would pass for "item number". */
    boolean isLineNumber() {
        return attribute && name.equals("nItem");
    }

    /** The field that a column of this name would feed. */
    @Nullable
    Field field() {
        Spellings.Fit fit = Spellings.fit(name);
        return fit == null || isLineNumber() ? null : fit.field();
    }

    private static boolean namesItself(XmlCursor xml) {
        return NAMED_VALUES.contains(xml.name()) && !xml.attribute("name").isBlank();
    }

    private FeedNode child(String childPrefix, String childName, boolean isAttribute) {
        String key = isAttribute ? "@" + childName : childPrefix.isEmpty() ? childName : childPrefix + ":" + childName;
        return children.computeIfAbsent(key, absent -> new FeedNode(this, childPrefix, childName, isAttribute));
    }
}
