package app.lote.sheet.format.feed;

import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.xml.XmlCursor;
import app.lote.support.Failure;
import app.lote.support.Reason;

/** Reads a whole feed before its first row, because the header must list every element, even one that only the last product has. */
final class FeedScan {
    private static final int LONGEST_NAME = 200;

    private final XmlCursor xml;
    private final StringBuilder text = new StringBuilder();
    private long visits;
    private int nodes;

    private FeedScan(XmlCursor xml) {
        this.xml = xml;
    }

    static FeedNode of(XmlCursor xml) {
        FeedNode document = FeedNode.document();
        new FeedScan(xml).readContent(document, 0);
        return document;
    }

    private void readContent(FeedNode node, long visit) {
        int element = xml.depth();
        boolean hasText = false;
        boolean hasElements = false;
        for (boolean more = true; more; ) {
            text.setLength(0);
            more = xml.nextInside(element, text);
            hasText |= !isBlank(text);
            if (more) {
                hasElements = true;
                readElement(node.element(xml), visit);
            }
        }
        if (hasText) {
            node.filled(hasElements);
        }
    }

    private void readElement(FeedNode node, long parentVisit) {
        long visit = ++visits;
        meet(node, parentVisit);
        node.attributes(xml, (attribute, value) -> {
            meet(attribute, visit);
            attribute.filled(false);
        });
        readContent(node, visit);
    }

    private void meet(FeedNode node, long parentVisit) {
        if (node.isNew()) {
            SheetLimit.DEFINITIONS.check(++nodes);
            if (node.qualifiedName().length() > LONGEST_NAME) {
                throw Failure.of(Reason.TOO_LARGE, "format.limit.name-length", LONGEST_NAME);
            }
        }
        node.metIn(parentVisit);
    }

    private static boolean isBlank(StringBuilder text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ') {
                return false;
            }
        }
        return true;
    }
}
