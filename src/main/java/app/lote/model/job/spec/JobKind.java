package app.lote.model.job.spec;

import app.lote.support.Keyed;

/** The kinds of job. A kind's name is stored with its spec. */
public enum JobKind implements Keyed {
    IMPORT,
    UNDO,
    EDIT,
    PULL,
    PUBLISH,
    REPRICE,
    OFFERS,
    RULES,
    DECISION;

    public Class<? extends JobSpec> specType() {
        return switch (this) {
            case IMPORT -> ImportSpec.class;
            case UNDO -> UndoSpec.class;
            case EDIT -> EditSpec.class;
            case PULL -> PullSpec.class;
            case PUBLISH -> PublishSpec.class;
            case REPRICE, RULES -> RulesSpec.class;
            case DECISION -> DecisionSpec.class;
            case OFFERS -> OffersSpec.class;
        };
    }
}
