using System;
using System.Collections.Generic;

public class Solution {
    public int solution(string[] maps) {
        string cells = String.Join("X", maps); // a wall between the rows
        int down = maps[0].Length + 1;
        var dist = new Dictionary<int, int> { { cells.IndexOf('L'), 0 } };
        var queue = new Queue<int>(dist.Keys);
        while (queue.Count > 0) {
            int at = queue.Dequeue();
            foreach (int to in new[] { at - down, at + down, at - 1, at + 1 }) {
                if (to >= 0 && to < cells.Length && !dist.ContainsKey(to) && cells[to] != 'X') {
                    dist[to] = dist[at] + 1;
                    queue.Enqueue(to);
                }
            }
        }
        int start = cells.IndexOf('S');
        int exit = cells.IndexOf('E');
        return dist.ContainsKey(start) && dist.ContainsKey(exit) ? dist[start] + dist[exit] : -1;
    }
}
