def solution(maps: list[str]) -> int:
    cells = {(r, c): cell for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    marks = {cell: at for at, cell in cells.items()}
    queue = [marks["L"]]
    dist = {marks["L"]: 0}
    for r, c in queue:
        for to in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if to in cells and to not in dist:
                dist[to] = dist[r, c] + 1
                queue.append(to)
    if marks["S"] not in dist or marks["E"] not in dist:
        return -1
    return dist[marks["S"]] + dist[marks["E"]]
