package app.lote.ui.report;

import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobKind;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Repeats;
import app.lote.model.supplier.SupplierRef;
import app.lote.text.Texts;
import java.util.EnumSet;
import java.util.Set;

/** What the parts of a report are called and how they are explained, which depends on what the job did. */
record SectionWording(ReportViewModel.JobDetails details, Texts texts) {
    private static final Set<Section> OWN_FOR_A_LIST = EnumSet.of(Section.UNCHANGED, Section.SKIPPED, Section.REJECTED);
    private static final Set<Section> OWN_WITHOUT_A_SHEET =
            EnumSet.of(Section.UNCHANGED, Section.SKIPPED, Section.REJECTED, Section.WARNINGS);
    private static final Set<Section> OWN_FOR_A_PUBLISH =
            EnumSet.of(Section.UPDATED, Section.SKIPPED, Section.REJECTED, Section.KEPT);

    String name(Section section) {
        if (section == Section.UNLISTED && details.job().supplier() != null) {
            return texts.get("supplierui.unlisted");
        }
        if (section == Section.SKIPPED && addsUpRepeats()) {
            return texts.get("ui.section.skipped.sum");
        }
        if (section == Section.UPDATED && isPublish()) {
            return texts.get("ui.section.updated.publish");
        }
        return texts.get(section == Section.UNMATCHED ? "supplierui.unmatched" : "ui.section." + section.key());
    }

    /** Empty for the parts that explain themselves. */
    String about(Section section) {
        JobStatus job = details.job();
        SupplierRef supplier = job.supplier();
        String code = "ui.section." + section.key() + ".about";
        if (!section.listsRows()) {
            return "";
        }
        if (isPublish() && OWN_FOR_A_PUBLISH.contains(section)) {
            return texts.get(code + ".publish");
        }
        if (!job.isImport()) {
            return texts.get(OWN_WITHOUT_A_SHEET.contains(section) ? code + ".any" : code);
        }
        if (supplier != null && section == Section.UNLISTED) {
            return unlisted(supplier);
        }
        String about = texts.get(supplier != null && OWN_FOR_A_LIST.contains(section) ? code + ".list" : code);
        return section == Section.SKIPPED && addsUpRepeats() ? texts.get(code + ".sum") + " " + about : about;
    }

    private String unlisted(SupplierRef supplier) {
        SupplierListState list = details.list();
        String about = texts.get("supplierui.unlisted.about", supplier.name());
        if (list == null) {
            return about;
        }
        return about + " "
                + texts.get(list.withdrawable() > 0 ? "supplierui.unlisted.standing" : "supplierui.unlisted.withdrawn");
    }

    private boolean addsUpRepeats() {
        Layout layout = details.job().layout();
        return layout != null && layout.repeats() == Repeats.SUM;
    }

    private boolean isPublish() {
        return details.job().job().spec().kind() == JobKind.PUBLISH;
    }
}
