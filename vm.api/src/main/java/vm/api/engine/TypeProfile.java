package vm.api.engine;

/** The first two classes met at one instruction, by class id (0 while there is none), and how often. */
public final class TypeProfile {
    public int firstId;
    public long firstCount;
    public int secondId;
    public long secondCount;
    public long otherCount;

    public void record(int classId) {
        if (classId == firstId) {
            firstCount++;
        } else if (classId == secondId) {
            secondCount++;
        } else if (firstId == 0) {
            firstId = classId;
            firstCount = 1;
        } else if (secondId == 0) {
            secondId = classId;
            secondCount = 1;
        } else {
            otherCount++;
        }
    }
}
