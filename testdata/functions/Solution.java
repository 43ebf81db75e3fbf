import java.util.*;

class Solution {
    public int solution(String[] maps) {
        String cells = String.join("X", maps); // a wall (벽) between the rows; the Korean tests the encoding
        int down = maps[0].length() + 1;
        int[] dist = new int[cells.length()];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(cells.indexOf('L'));
        dist[queue.peek()] = 0;
        while (!queue.isEmpty()) {
            int at = queue.remove();
            for (int to : new int[] {at - down, at + down, at - 1, at + 1}) {
                if (to >= 0 && to < dist.length && dist[to] < 0 && cells.charAt(to) != 'X') {
                    dist[to] = dist[at] + 1;
                    queue.add(to);
                }
            }
        }
        int start = dist[cells.indexOf('S')];
        int exit = dist[cells.indexOf('E')];
        return start < 0 || exit < 0 ? -1 : start + exit;
    }
}
