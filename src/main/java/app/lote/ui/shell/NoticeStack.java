package app.lote.ui.shell;

import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Shows the latest notices. An older one is dropped, unless it waits to be closed: then it comes back when there is room. */
final class NoticeStack {
    private static final int MOST = 2;

    private final ScreenContext context;
    private final ObservableList<Notice> notices;
    private final Map<Notice, Node> views = new HashMap<>();

    NoticeStack(ScreenContext context) {
        this.context = context;
        this.notices = context.session().notices();
    }

    void bind(Pane stack) {
        context.watch(Bindings.createObjectBinding(() -> List.copyOf(notices), notices))
                .subscribe(all -> {
                    List<Notice> latest = all.subList(Math.max(0, all.size() - MOST), all.size());
                    views.keySet().retainAll(latest);
                    Bind.children(
                            stack, latest.stream().distinct().map(this::viewOf).toList());
                    List<Notice> overtaken = all.subList(0, all.size() - latest.size()).stream()
                            .filter(notice -> !notice.stays() && !latest.contains(notice))
                            .toList();
                    if (!overtaken.isEmpty()) {
                        Platform.runLater(() -> notices.removeAll(overtaken));
                    }
                });
    }

    private Node viewOf(Notice notice) {
        return views.computeIfAbsent(notice, shown -> context.load(new NoticeController(context, shown)));
    }
}
