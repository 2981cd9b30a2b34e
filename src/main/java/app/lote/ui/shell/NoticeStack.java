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

/** Shows the latest notices, and drops the older ones. */
final class NoticeStack {
    private static final int MOST = 2;

    private final ScreenContext desk;
    private final ObservableList<Notice> notices;
    private final Map<Notice, Node> views = new HashMap<>();

    NoticeStack(ScreenContext desk) {
        this.desk = desk;
        this.notices = desk.session().notices();
    }

    void bind(Pane stack) {
        desk.watch(Bindings.createObjectBinding(() -> List.copyOf(notices), notices))
                .subscribe(all -> {
                    List<Notice> latest = all.subList(Math.max(0, all.size() - MOST), all.size());
                    views.keySet().retainAll(latest);
                    Bind.children(
                            stack, latest.stream().distinct().map(this::viewOf).toList());
                    if (latest.size() < all.size()) {
                        Platform.runLater(() -> notices.removeAll(all.subList(0, all.size() - MOST)));
                    }
                });
    }

    private Node viewOf(Notice notice) {
        return views.computeIfAbsent(notice, shown -> desk.load(new NoticeController(desk, shown)));
    }
}
