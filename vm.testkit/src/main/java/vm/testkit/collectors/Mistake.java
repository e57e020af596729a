package vm.testkit.collectors;

/** The usual ways to get a collector wrong. */
public enum Mistake {
    /** Copies what a root refers to, but leaves the root as it was. */
    STALE_ROOTS,
    /** Copies what a field refers to, but leaves the field as it was. */
    STALE_FIELDS,
    /** Does not look inside arrays. */
    SKIPPED_ARRAYS,
    /** Neither clears nor corrects a referent. */
    STALE_REFERENTS,
    /** Leaves the identity hash out of a copy. */
    LOST_HASHES,
    /** Hands out memory that is not zeroed. */
    DIRTY_MEMORY,
    /** Marks over several pauses with no write barrier. */
    NO_BARRIER
}
