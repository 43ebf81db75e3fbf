// @ts-check

/**
 * @param {string[]} maps
 * @returns {number}
 */
function solution(maps) {
    const cells = maps.join("X"); // a wall between the rows
    const down = maps[0].length + 1;
    const dist = Array.from(cells, () => -1);
    const queue = [cells.indexOf("L")];
    dist[queue[0]] = 0;
    for (const at of queue) {
        for (const to of [at - down, at + down, at - 1, at + 1]) {
            if (dist[to] === -1 && cells[to] !== "X") {
                dist[to] = dist[at] + 1;
                queue.push(to);
            }
        }
    }
    const start = dist[cells.indexOf("S")];
    const exit = dist[cells.indexOf("E")];
    return start < 0 || exit < 0 ? -1 : start + exit;
}
