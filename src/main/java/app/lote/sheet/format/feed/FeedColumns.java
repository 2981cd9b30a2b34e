package app.lote.sheet.format.feed;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.SheetLimit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The columns of a feed whose row is one element: its own values, then those of the repeating elements around it, such
 * as a variant's product.
 *
 * <p>A header is a bare name where that cannot mislead, and otherwise a path: {@code shipping/price} must not feed the
 * price, nor {@code brand/name} the name.
 */
final class FeedColumns {
    /** From the document's root element down to the row. */
    private final List<FeedNode> path = new ArrayList<>();

    private final List<FeedNode> nodes = new ArrayList<>();
    private final List<FeedNode> owners = new ArrayList<>();
    private final Map<FeedNode, Integer> indexes = new HashMap<>();
    private final FeedNode row;
    private final int firstShared;

    FeedColumns(FeedNode row) {
        this.row = row;
        for (FeedNode node = row; node.parent() != null; node = node.parent()) {
            path.add(node);
        }
        Collections.reverse(path);
        int first = 0;
        while (first < path.size() - 1 && !path.get(first).repeats()) {
            first++;
        }
        firstShared = first;
        for (int level = path.size() - 1; level >= first; level--) {
            add(path.get(level), path.get(level));
        }
    }

    /** Whether one of the element's own values is named like a field. If none is, its children are mere wrappers. */
    static boolean namesAField(FeedNode element) {
        return element.children().stream().anyMatch(child -> child.holdsValue() && child.field() != null);
    }

    List<FeedNode> path() {
        return path;
    }

    /** Whether the values of the path's element at that level belong to the rows inside it. */
    boolean isShared(int level) {
        return level >= firstShared;
    }

    /** -1 for a node that is no column. */
    int indexOf(FeedNode node) {
        return indexes.getOrDefault(node, -1);
    }

    List<String> headers() {
        boolean wraps = !namesAField(row);
        Map<String, List<FeedNode>> namesakes = nodes.stream().collect(Collectors.groupingBy(FeedNode::name));
        List<String> headers = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            FeedNode node = nodes.get(i);
            List<FeedNode> rivals = requireNonNull(namesakes.get(node.name()));
            boolean bare = rivals.size() == 1 ? standsAlone(node, owners.get(i), wraps) : winsAmong(rivals, node);
            headers.add(bare ? node.name() : pathOf(node, owners.get(i)));
        }
        return headers;
    }

    private boolean standsAlone(FeedNode node, FeedNode owner, boolean wraps) {
        FeedNode parent = requireNonNull(node.parent());
        if (node.equals(row) || parent.equals(row)) {
            return !node.isLineNumber();
        }
        if (!owner.equals(row)) {
            return parent.equals(owner) && owner.isNamedLikeARow();
        }
        boolean besidePrice = parent.field() == Field.PRICE && row.equals(parent.parent());
        return (wraps && !node.isAttribute()) || (besidePrice && node.field() == Field.CURRENCY);
    }

    private boolean winsAmong(List<FeedNode> rivals, FeedNode node) {
        List<FeedNode> own =
                rivals.stream().filter(rival -> row.equals(rival.parent())).toList();
        return own.stream()
                .filter(FeedNode::isMerchantTerm)
                .findFirst()
                .or(() -> own.stream().findFirst())
                .filter(node::equals)
                .isPresent();
    }

    private String pathOf(FeedNode node, FeedNode owner) {
        if (node.equals(owner)) {
            return owner.name();
        }
        FeedNode parent = requireNonNull(node.parent());
        if (parent.equals(row)) {
            return row.name() + "/" + node.qualifiedName();
        }
        return (row.equals(parent.parent()) ? parent.name() : pathOf(parent, owner)) + "/" + node.name();
    }

    private void add(FeedNode node, FeedNode owner) {
        boolean isOwner = node.equals(owner);
        if (isOwner ? node.timesFilled() > 0 : node.holdsValue()) {
            SheetLimit.COLUMNS.check(nodes.size() + 1L, 1);
            indexes.put(node, nodes.size());
            nodes.add(node);
            owners.add(owner);
        }
        boolean text = !isOwner && node.isFormattedText();
        for (FeedNode child : node.children()) {
            if (!path.contains(child) && (child.isAttribute() || !text)) {
                add(child, owner);
            }
        }
    }
}
